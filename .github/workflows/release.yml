name: release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, archive: linux-x86_64.tar.gz, command: recall }
          - { runner: macos-15, archive: darwin-arm64.tar.gz, command: recall }
          - { runner: windows-2025, archive: windows-x86_64.zip, command: recall.cmd }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    env:
      ARCHIVE: ${{ matrix.archive }}
      COMMAND: ${{ matrix.command }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: "25"
          cache: maven
      - run: scripts/package

      - name: Unpack it outside the checkout
        run: |
          archive=$(echo "$PWD"/target/dist/*-"$ARCHIVE")
          mkdir "$RUNNER_TEMP/installed"
          cd "$RUNNER_TEMP/installed"
          if [[ $archive == *.zip ]]; then unzip -q "$archive"; else tar -xzf "$archive"; fi
          mv ac-recall-* ac-recall
          echo "PACKAGE=$RUNNER_TEMP/installed/ac-recall" >>"$GITHUB_ENV"

      # The approved frames are those of one software driver on Linux, and the check workflow compares them.
      - name: Judge the suite's state
        run: '"$PACKAGE/$COMMAND" test traces --no-frames'

      - name: Start the launcher that has no console
        if: runner.os == 'Windows'
        timeout-minutes: 3
        run: |
          RECALL_HOME="$RUNNER_TEMP/home" "$PACKAGE/recall-play.exe" --version
          grep '^recall ' "$RUNNER_TEMP"/home/logs/*.log

      # No runner has a GPU, so the demo draws with Mesa's lavapipe.
      - name: Install lavapipe on Linux
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y --no-install-recommends libvulkan1 mesa-vulkan-drivers
      - name: Install lavapipe from conda-forge
        if: runner.os != 'Linux'
        uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-root-path: ${{ runner.temp }}/conda
          environment-name: vulkan
          create-args: --channel conda-forge mesalib libvulkan-loader
          init-shell: none
      - name: Choose lavapipe on macOS
        if: runner.os == 'macOS'
        run: |
          prefix=$RUNNER_TEMP/conda/envs/vulkan
          echo "VK_DRIVER_FILES=$(echo "$prefix"/share/vulkan/icd.d/lvp_icd*.json)" >>"$GITHUB_ENV"
          echo "RECALL_JAVA_OPTS=-Dorg.lwjgl.vulkan.libname=$prefix/lib/libvulkan.1.dylib" >>"$GITHUB_ENV"
      # The runner is elevated, and the loader then ignores VK_DRIVER_FILES.
      - name: Register lavapipe on Windows
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $library = "$env:RUNNER_TEMP\conda\envs\vulkan\Library"
          $driver = (Get-Item "$library\share\vulkan\icd.d\lvp_icd*.json").FullName
          reg add HKLM\SOFTWARE\Khronos\Vulkan\Drivers /v $driver /t REG_DWORD /d 0 /f
          Add-Content $env:GITHUB_PATH "$library\bin"
      - name: Run the demo
        run: '"$PACKAGE/$COMMAND" demo --out "$RUNNER_TEMP/demo"'

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.archive }}
          path: target/dist/*-${{ matrix.archive }}
          if-no-files-found: error
      - name: Keep the packages without Java
        if: runner.os == 'Linux'
        uses: actions/upload-artifact@v4
        with:
          name: without-java
          path: |
            target/dist/*.zip
            target/dist/*.tar.gz
            !target/dist/*-${{ matrix.archive }}
          if-no-files-found: error

  draft:
    needs: package
    if: github.ref_type == 'tag'
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - name: Draft the release
        working-directory: packages
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum ac-recall-* >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --notes "See CHANGELOG.md." ./*
