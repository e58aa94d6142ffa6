<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.bieming</groupId>
    <artifactId>bieming</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>bieming-benchmarks</artifactId>
  <description>Times Bieming beside its peers, in one run and on the same input.</description>

  <dependencies>
    <dependency>
      <groupId>org.bieming</groupId>
      <artifactId>bieming-solr-server</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bieming</groupId>
      <artifactId>bieming-solr-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.bieming</groupId>
      <artifactId>bieming-lexicon-builder</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.huaban</groupId>
      <artifactId>jieba-analysis</artifactId>
      <version>1.0.2</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>run-classpath</id>
            <phase>compile</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/classpath</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
