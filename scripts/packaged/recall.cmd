@echo off
rem Runs AC Recall from its package. It needs Java 25 or later.
setlocal
set "RECALL_JAVA=java.exe"
if exist "%JAVA_HOME%\bin\java.exe" set "RECALL_JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%~dp0runtime\bin\java.exe" set "RECALL_JAVA=%~dp0runtime\bin\java.exe"
"%RECALL_JAVA%" "@%~dp0.mvn\runtime.args" "@%~dp0build.args" "-Drecall.root=%~dp0." %RECALL_JAVA_OPTS% -cp "%~dp0lib\*" acrecall.cli.Recall %*
exit /b %ERRORLEVEL%
