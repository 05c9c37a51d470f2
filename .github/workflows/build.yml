name: Build

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - run: .ci/run
        env:
          # The android job covers the NDK, so this one covers Debian's packages.
          ANDROID_NDK_HOME: none

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # Without these secrets each run signs with a new key, and its APK cannot update an earlier one.
      - name: Build with the runner's NDK
        env:
          KEYSTORE_BASE64: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          CHUHE_KEYSTORE_PASSWORD: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
        run: |
          if [ -n "$KEYSTORE_BASE64" ]; then
            export CHUHE_KEYSTORE=$RUNNER_TEMP/android.p12
            base64 --decode <<<"$KEYSTORE_BASE64" >"$CHUHE_KEYSTORE"
          fi
          make apk
      - uses: actions/upload-artifact@v4
        with:
          name: chuhe-android
          path: dist/chuhe.apk
          if-no-files-found: error

  ios:
    runs-on: macos-26
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      # docs/ios.md says why it must be Xcode 26.
      - run: DEVELOPER_DIR=$(ls -d /Applications/Xcode_26*.app | sort -V | tail -n 1) make ios
      - uses: actions/upload-artifact@v4
        with:
          name: chuhe-ios-unsigned
          path: dist/chuhe.ipa
          if-no-files-found: error
