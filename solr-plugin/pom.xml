<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.bieming</groupId>
    <artifactId>bieming</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bieming-solr-plugin</artifactId>
  <description>The query parser, and lexicon loading and swapping, for Solr.</description>

  <properties>
    <solr10>10.0.0</solr10>
    <lucene10>10.3.2</lucene10>
    <solr.oldest>9.4.0</solr.oldest>
    <lucene.oldest>9.8.0</lucene.oldest>
    <maven.main.skip>false</maven.main.skip>
    <maven.test.skip>false</maven.test.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.bieming</groupId>
      <artifactId>bieming-analyzer</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.solr</groupId>
      <artifactId>solr-core</artifactId>
      <version>${solr.version}</version>
      <scope>provided</scope>
    </dependency>
    <!-- There only if the user has unzipped its bundle into Solr. -->
    <dependency>
      <groupId>org.bieming</groupId>
      <artifactId>bieming-encoder</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.9</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-test-framework</artifactId>
      <version>${lucene.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.vintage</groupId>
      <artifactId>junit-vintage-engine</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <configuration>
            <java>
              <includes>
                <include>src/**/*.java</include>
              </includes>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <!-- Other releases of Solr, to compile Solr10.java against and for LinkageTest. -->
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>solr-10</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/solr-10</outputDirectory>
              <artifactItems>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-core</artifactId><version>${solr10}</version></artifactItem>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-solrj</artifactId><version>${solr10}</version></artifactItem>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-solrj-zookeeper</artifactId><version>${solr10}</version></artifactItem>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-solrj-jetty</artifactId><version>${solr10}</version></artifactItem>
                <artifactItem><groupId>org.apache.lucene</groupId><artifactId>lucene-core</artifactId><version>${lucene10}</version></artifactItem>
                <artifactItem><groupId>org.apache.lucene</groupId><artifactId>lucene-analysis-common</artifactId><version>${lucene10}</version></artifactItem>
                <artifactItem><groupId>org.apache.lucene</groupId><artifactId>lucene-queries</artifactId><version>${lucene10}</version></artifactItem>
                <artifactItem><groupId>io.opentelemetry</groupId><artifactId>opentelemetry-api</artifactId><version>1.56.0</version></artifactItem>
                <artifactItem><groupId>io.opentelemetry</groupId><artifactId>opentelemetry-context</artifactId><version>1.56.0</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
          <execution>
            <id>solr-oldest</id>
            <phase>generate-test-resources</phase>
            <goals>
              <goal>copy</goal>
            </goals>
            <configuration>
              <skip>${maven.test.skip}</skip>
              <outputDirectory>${project.build.directory}/solr-oldest</outputDirectory>
              <artifactItems>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-core</artifactId><version>${solr.oldest}</version></artifactItem>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-solrj</artifactId><version>${solr.oldest}</version></artifactItem>
                <artifactItem><groupId>org.apache.solr</groupId><artifactId>solr-solrj-zookeeper</artifactId><version>${solr.oldest}</version></artifactItem>
                <artifactItem><groupId>org.apache.lucene</groupId><artifactId>lucene-core</artifactId><version>${lucene.oldest}</version></artifactItem>
                <artifactItem><groupId>org.apache.lucene</groupId><artifactId>lucene-analysis-common</artifactId><version>${lucene.oldest}</version></artifactItem>
                <artifactItem><groupId>org.apache.lucene</groupId><artifactId>lucene-queries</artifactId><version>${lucene.oldest}</version></artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- Solr 10's class files are too new for JDK 17's compiler. Eclipse's reads them, and runs on JDK 17. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <dependencies>
          <dependency>
            <groupId>org.eclipse.jdt</groupId>
            <artifactId>ecj</artifactId>
            <version>3.42.0</version>
          </dependency>
        </dependencies>
        <executions>
          <execution>
            <id>solr-10</id>
            <phase>compile</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <skip>${maven.main.skip}</skip>
              <target>
                <path id="solr-10">
                  <pathelement location="${project.build.outputDirectory}"/>
                  <pathelement location="${org.jspecify:jspecify:jar}"/>
                  <fileset dir="${project.build.directory}/solr-10"/>
                </path>
                <java classname="org.eclipse.jdt.internal.compiler.batch.Main" classpathref="maven.plugin.classpath"
                      fork="true" failonerror="true">
                  <arg line="-17 -encoding UTF-8 -g -proc:none -failOnWarning -warn:-resource -classpath"/>
                  <arg pathref="solr-10"/>
                  <arg value="-d"/>
                  <arg file="${project.build.outputDirectory}"/>
                  <arg file="src/main/solr10"/>
                </java>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <!-- The one jar that goes into Solr. It holds no third-party class, so there is nothing to relocate. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/bieming-solr.jar</outputFile>
              <artifactSet>
                <includes>
                  <include>org.bieming:bieming-analyzer</include>
                </includes>
              </artifactSet>
              <filters>
                <filter>
                  <artifact>org.bieming:bieming-analyzer</artifact>
                  <excludes>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/LICENSE</resource>
                  <file>${project.basedir}/../LICENSE</file>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.IncludeResourceTransformer">
                  <resource>META-INF/NOTICE</resource>
                  <file>${project.basedir}/../NOTICE</file>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
