# What setup.sh and build.sh do, for recall.cmd: finds JDK 25, builds if the sources have changed,
# and prints "JDK folder|build name". On Windows, Vulkan comes with the graphics driver.
$root = Split-Path -Parent $PSScriptRoot
$builds = Join-Path $root 'target\recall'

function Say($text) { [Console]::Error.WriteLine("recall: $text") }

function Find-Jdk {
  $onPath = Get-Command javac.exe -ErrorAction SilentlyContinue |
    ForEach-Object { Split-Path (Split-Path $_.Source) }
  $usual = 'Eclipse Adoptium', 'Java', 'Microsoft', 'Zulu', 'Amazon Corretto' |
    ForEach-Object { "$env:ProgramFiles\$_" }
  $installed = Get-ChildItem ($usual + "$HOME\.jdks") -Directory -ErrorAction SilentlyContinue
  foreach ($versions in '25', '2[6-9]|[3-9][0-9]') {
    foreach ($folder in @($env:JAVA_HOME) + $onPath + $installed.FullName) {
      if ($folder -and (Test-Path -LiteralPath "$folder\bin\javac.exe", "$folder\release") -notcontains $false -and
          (Get-Content -Raw -LiteralPath "$folder\release") -match "JAVA_VERSION=`"($versions)[`".-]") {
        return $folder
      }
    }
  }
}

function Get-Sources($folder) {
  foreach ($item in Get-ChildItem -LiteralPath $folder) {
    if ($item.Name -eq 'pom.xml') { $item }
    elseif (-not $item.PSIsContainer -or $item.Name -match '^(\..*|target|golden)$') { continue }
    elseif ($item.Name -eq 'src') {
      Get-ChildItem -LiteralPath "$($item.FullName)\main" -Recurse -ErrorAction SilentlyContinue
    }
    else { Get-Sources $item.FullName }
  }
}

function Get-CurrentBuild {
  $name = Get-Content -LiteralPath "$builds\current" -ErrorAction SilentlyContinue
  if (-not $name -or -not (Test-Path -LiteralPath "$builds\$name\lib")) { return }
  $started = (Get-Item -LiteralPath "$builds\$name\started").LastWriteTimeUtc
  $changed = Get-Sources $root |
    Where-Object { $_.LastWriteTimeUtc -gt $started -or $_.CreationTimeUtc -gt $started }
  if (-not $changed) { $name }
}

function Get-Commit {
  if (-not (Get-Command git -ErrorAction SilentlyContinue) -or -not (Test-Path -LiteralPath "$root\.git")) {
    return 'unknown'
  }
  $commit = git -C $root rev-parse HEAD
  if (git -C $root status --porcelain -- '*pom.xml' '*/src/main/*') { "$commit-modified" } else { $commit }
}

function New-Build {
  Say 'building, because the sources have changed (the first build takes a minute or two)'
  $name = 'build.' + [Guid]::NewGuid().ToString('N').Substring(0, 6)
  $null = New-Item -Force -ItemType File "$builds\$name\started"
  Set-Content -LiteralPath "$builds\$name\build.args" "-Drecall.commit=$(Get-Commit)" -Encoding Ascii
  Set-Location -LiteralPath $root
  & .\mvnw.cmd -B -q package '-Dmaven.test.skip' -pl replay-cli/cli -am "-Drecall.lib=$builds\$name\lib" 2>&1 |
    Out-File -LiteralPath "$builds\build.log"
  if ($LASTEXITCODE -ne 0) {
    Remove-Item -Recurse -LiteralPath "$builds\$name"
    Say "the build failed. Its output is in $builds\build.log"
    exit 2
  }
  $previous = Get-Content -LiteralPath "$builds\current" -ErrorAction SilentlyContinue
  Get-ChildItem -LiteralPath $builds -Directory | Where-Object { $_.Name -notin $name, $previous } |
    Remove-Item -Recurse -ErrorAction SilentlyContinue
  Set-Content -LiteralPath "$builds\current" $name -Encoding Ascii
  $name
}

# Asks where someone is there to answer.
function Confirm-Install {
  if ([Console]::IsInputRedirected) { return $true }
  [Console]::Error.Write('recall: JDK 25 is missing. Install it with winget? [y/N] ')
  [Console]::ReadLine() -match '^y(es)?$'
}

$jdk = Find-Jdk
if (-not $jdk -and $env:RECALL_NO_INSTALL -ne '1' -and (Get-Command winget -ErrorAction SilentlyContinue) -and
    (Confirm-Install)) {
  Say 'installing JDK 25 with winget'
  # Without a source, winget also asks the Microsoft Store, whose terms must first be agreed to.
  winget install --exact --source winget --id EclipseAdoptium.Temurin.25.JDK --disable-interactivity |
    ForEach-Object { [Console]::Error.WriteLine($_) }
  $jdk = Find-Jdk
}
if (-not $jdk) {
  Say 'JDK 25 is missing. Install it with: winget install --exact --source winget --id EclipseAdoptium.Temurin.25.JDK'
  exit 2
}
$env:JAVA_HOME = $jdk

$build = Get-CurrentBuild
if (-not $build) {
  $lock = New-Object Threading.Mutex($false, 'ac-recall-build')
  # A build that was killed leaves the lock abandoned, and it is then ours.
  try { $null = $lock.WaitOne() } catch [Threading.AbandonedMutexException] { }
  $build = Get-CurrentBuild
  if (-not $build) { $build = New-Build }
  $lock.ReleaseMutex()
}
"$jdk|$build"
