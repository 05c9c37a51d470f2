# shellcheck shell=bash disable=SC2034
# Sourced after common.sh. It finds the Android tools, installing what Debian or Ubuntu lacks, and sets:
#
#   ndk         the NDK's LLVM folder, or nothing if Debian's packages stand in for it
#   framework   the resources that aapt2 links against

api=26 # the manifest's minSdkVersion

# newest PATH... prints the one with the highest version in its name, of those that exist.
newest() { for path in "$@"; do if [[ -e $path ]]; then echo "$path"; fi; done | sort -V | tail -n 1; }

sdk=${ANDROID_HOME:-$(newest ~/Android/Sdk ~/Library/Android/sdk)}
ndk_home=${ANDROID_NDK_HOME:-$(newest "$sdk"/ndk/* "$sdk"/ndk-bundle)}
ndk=$(newest "$ndk_home"/toolchains/llvm/prebuilt/*)
build_tools=$(newest "$sdk"/build-tools/[0-9]*)
framework=$(newest "$sdk"/platforms/android-*/android.jar)

if [[ -n $ndk ]]; then
  if [[ -n $build_tools && -n $framework ]]; then tools/need smali; else tools/need apk; fi
elif [[ -z $ndk_home || $ndk_home == none ]]; then
  tools/need apk-without-ndk
else
  die "$ndk_home is not an Android NDK"
fi
PATH=${build_tools:+$build_tools:}$PATH
framework=${framework:-/usr/share/android-framework-res/framework-res.apk}
for tool in aapt2 apksigner zipalign keytool; do
  command -v $tool >/dev/null || die "$tool is missing: install the Android SDK's build tools, a platform, the NDK and Java"
done

# An ARCH is a value of GOARCH: arm64, arm or amd64.
abi() { case $1 in arm64) echo arm64-v8a ;; arm) echo armeabi-v7a ;; amd64) echo x86_64 ;; esac; }
triple() { case $1 in arm64) echo aarch64-linux-android ;; arm) echo armv7a-linux-androideabi ;; amd64) echo x86_64-linux-android ;; esac; }

# system_libraries ARCH prints the folder of libraries that stand for the phone's own when linking.
system_libraries() {
  if [[ -n $ndk ]]; then
    echo "$ndk/sysroot/usr/lib/$(triple "$1" | sed s/v7a//)/$api"
  else
    echo "$(tools/android/standin "$(triple "$1")")/usr/lib"
  fi
}

# android_go ARCH COMMAND ARG... runs a go command for Android.
android_go() {
  local arch=$1 command=$2 cc
  shift 2
  if [[ -n $ndk ]]; then cc=$ndk/bin/$(triple "$arch")$api-clang; else cc=$(tools/android/standin "$(triple "$arch")")/clang; fi
  GOOS=android GOARCH=$arch GOARM=7 CGO_ENABLED=1 CC=$cc go "$command" -pgo cmd/chuhe-engine/default.pgo -trimpath \
    -tags no_emoji,migrated_fynedo "$@"
}
