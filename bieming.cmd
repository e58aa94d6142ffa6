@echo off
rem Runs Bieming's command line on Windows, from the unpacked distribution.
rem
rem   JAVA_HOME           the JDK to use (17 or later); otherwise the java on PATH
rem   BIEMING_JAVA_OPTS   options for the JVM, separated by spaces: set BIEMING_JAVA_OPTS=-Xmx8g
setlocal DisableDelayedExpansion

if not exist "%~dp0lib\" (
  echo bieming: this launcher belongs in the distribution. Run "mvn -DskipTests package" and unpack the zip in cli\target. 1>&2
  exit /b 1
)

set "java=java"
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not exist "%java%" where /q "%java%" 2>nul || (
  echo bieming: java was not found. Install a JDK, version 17 or later. 1>&2
  exit /b 1
)

rem The shell launcher beside this one gives the reasons for these options.
set "tuning=--add-exports java.base/jdk.internal.module=ALL-UNNAMED -XX:FreqInlineSize=50 -XX:InlineSmallCode=500"
set "collector=-XX:+UseParallelGC -XX:NewRatio=15 -XX:InitialRAMPercentage=8"
set "given=-%BIEMING_JAVA_OPTS% %JAVA_TOOL_OPTIONS%"
set "given=%given:"=%"
if not "%given:-XX:+Use=%"=="%given%" set "collector="

"%java%" %collector% %tuning% -XX:-UsePerfData --enable-native-access=ALL-UNNAMED -Dfile.encoding=UTF-8 "-Dbieming.home=%~dp0." %BIEMING_JAVA_OPTS% -cp "%~dp0lib\*" org.bieming.cli.Bieming %*
exit /b %ERRORLEVEL%
