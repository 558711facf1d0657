@echo off
rem Sets RECALL_OPTIONS as launch.sh does, from the arguments in RECALL_FIRST and RECALL_SECOND.
rem They come in variables because "call" would expand the percent signs of a password.
set "RECALL_COMMAND=%RECALL_FIRST%"
if "%RECALL_COMMAND%"=="--debug" set "RECALL_COMMAND=%RECALL_SECOND%"
if not defined RECALL_COMMAND set "RECALL_COMMAND=play"
if "%RECALL_COMMAND:~0,1%"=="-" set "RECALL_COMMAND=play"
set "RECALL_FIRST="
set "RECALL_SECOND="
set RECALL_OPTIONS=%RECALL_JAVA_OPTS%
if defined RECALL_JAVA_OPTS exit /b 0
for /f "usebackq eol=# tokens=1,*" %%a in ("%~dp0jvm-options.txt") do if "%%a"=="%RECALL_COMMAND%" set "RECALL_OPTIONS=%%b"
exit /b 0
