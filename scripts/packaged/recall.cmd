@echo off
rem Runs AC Recall from its package. It writes nothing here, and installs nothing.
setlocal
set "RECALL_JAVA="
if exist "%~dp0runtime\bin\java.exe" set "RECALL_JAVA=%~dp0runtime\bin\java.exe"
if not defined RECALL_JAVA if defined JAVA_HOME (
  set "RECALL_CANDIDATE=%JAVA_HOME%\bin\java.exe"
  call :take_if_new_enough
)
if not defined RECALL_JAVA (
  set "RECALL_CANDIDATE=java.exe"
  call :take_if_new_enough
)
if not defined RECALL_JAVA (
  echo recall: Java 25 or later is missing. Use the package that carries its own, or run: 1>&2
  echo   winget install --exact --source winget --id EclipseAdoptium.Temurin.25.JDK 1>&2
  exit /b 2
)
set "RECALL_FIRST=%~1"
set "RECALL_SECOND=%~2"
call "%~dp0scripts\jvm-options.cmd"
"%RECALL_JAVA%" "@%~dp0.mvn\runtime.args" "@%~dp0build.args" "-Drecall.root=%~dp0." %RECALL_OPTIONS% -cp "%~dp0lib\*" acrecall.cli.Recall %*
exit /b %ERRORLEVEL%

rem The launcher answers this option without starting a JVM. That of Java 8 prints nothing.
:take_if_new_enough
for /f "tokens=2 delims=.+- " %%v in ('call "%RECALL_CANDIDATE%" --full-version 2^>nul') do if %%v GEQ 25 set "RECALL_JAVA=%RECALL_CANDIDATE%"
exit /b 0
