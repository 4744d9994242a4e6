# Installs puzzlefolio for one user of Windows.
#
#   powershell -ExecutionPolicy Bypass -File install.ps1 [FROM]
#
# FROM is the address or the folder that holds a release's files. PUZZLEFOLIO_HOME names the
# folder to install into, and leaves your PATH alone.

# scripts/release writes the release's own address here.
param([string]$From = '@DOWNLOADS@')

# A block of its own, so that a session that pipes this into `iex` keeps its settings.
& {
    $ErrorActionPreference = 'Stop'
    # Windows PowerShell downloads many times slower while it draws a progress bar.
    $ProgressPreference = 'SilentlyContinue'

    # Windows on Arm runs this one too.
    $archive = 'puzzlefolio-x86_64-pc-windows-msvc.zip'
    $folder = $env:PUZZLEFOLIO_HOME
    if (-not $folder) { $folder = Join-Path $env:LOCALAPPDATA 'Programs\puzzlefolio' }

    $scratch = Join-Path ([IO.Path]::GetTempPath()) ([IO.Path]::GetRandomFileName())
    $null = [IO.Directory]::CreateDirectory($scratch)
    try {
        foreach ($file in $archive, 'SHA256SUMS') {
            if ($From.StartsWith('https://')) {
                Invoke-WebRequest -UseBasicParsing "$From/$file" -OutFile (Join-Path $scratch $file)
            } else {
                Copy-Item -LiteralPath (Join-Path $From $file) $scratch
            }
        }
        $sum = (Get-FileHash -LiteralPath (Join-Path $scratch $archive) -Algorithm SHA256).Hash
        if ((Get-Content -LiteralPath (Join-Path $scratch 'SHA256SUMS')) -notcontains "$sum  $archive") {
            throw "$archive is damaged: try again"
        }
        Expand-Archive -LiteralPath (Join-Path $scratch $archive) -DestinationPath $folder -Force
    } finally {
        Remove-Item -LiteralPath $scratch -Recurse -Force
    }
    Write-Host "installed puzzlefolio in $folder"

    if ($env:PUZZLEFOLIO_HOME) { return }
    # Through the registry, so that entries such as %USERPROFILE%\bin stay as they are written.
    $settings = [Microsoft.Win32.Registry]::CurrentUser.CreateSubKey('Environment')
    $path = $settings.GetValue('Path', '', 'DoNotExpandEnvironmentNames')
    if (($path -split ';') -notcontains $folder) {
        $settings.SetValue('Path', "$folder;$path", 'ExpandString')
        # Clearing any variable this way tells running programs to read them all again.
        [Environment]::SetEnvironmentVariable('PUZZLEFOLIO_INSTALLING', [NullString]::Value, 'User')
        Write-Host 'added that folder to your PATH: open a new terminal to use it'
    }
}
