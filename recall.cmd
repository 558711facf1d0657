@echo off
rem Runs AC Recall from this checkout, building it first if the sources have changed.
setlocal
set "RECALL_BUILD="
if "%~1"=="" set "RECALL_NO_INSTALL=1"
if "%~1|%~2"=="-h|" set "RECALL_NO_INSTALL=1"
for %%w in (help completion --help --version) do if "%~1"=="%%w" set "RECALL_NO_INSTALL=1"
for %%w in ("%~2" "%~3" "%~4") do if "%%~w"=="--help" set "RECALL_NO_INSTALL=1"
for /f "usebackq tokens=1,2 delims=|" %%a in (`powershell -NoProfile -ExecutionPolicy Bypass -File "%~dp0scripts\build.ps1"`) do (
  set "JAVA_HOME=%%a"
  set "RECALL_BUILD=%~dp0target\recall\%%b"
)
if not defined RECALL_BUILD exit /b 2
set "RECALL_FIRST=%~1"
set "RECALL_SECOND=%~2"
call "%~dp0scripts\jvm-options.cmd"
"%JAVA_HOME%\bin\java.exe" "@%~dp0.mvn\runtime.args" "@%RECALL_BUILD%\build.args" "-Drecall.root=%~dp0." %RECALL_OPTIONS% -cp "%RECALL_BUILD%\lib\*" acrecall.cli.Recall %*
exit /b %ERRORLEVEL%
