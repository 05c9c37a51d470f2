# shellcheck shell=bash disable=SC2034
# Sourced after common.sh. It finds the Android tools, installing what Debian or Ubuntu lacks, and sets:
#
#   ndk         the NDK's LLVM folder, or nothing if Debian's packages stand in for it
#   arches      the values of GOARCH that can be built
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
  arches=(arm64 arm)
  [[ -n $build_tools && -n $framework ]] || tools/need apk
elif [[ -z $ndk_home || $ndk_home == none ]]; then
  arches=(arm64)
  tools/need apk-without-ndk
else
  die "$ndk_home is not an Android NDK"
fi
PATH=${build_tools:+$build_tools:}$PATH
framework=${framework:-/usr/share/android-framework-res/framework-res.apk}
for tool in aapt2 apksigner zipalign keytool; do
  command -v $tool >/dev/null || die "$tool is missing: install the Android SDK's build tools, a platform, the NDK and Java"
done

abi() { if [[ $1 == arm64 ]]; then echo arm64-v8a; else echo armeabi-v7a; fi; }

# system_libraries ARCH prints the folder of libraries that stand for the phone's own when linking.
system_libraries() {
  case ${ndk:+ndk-}$1 in
    ndk-arm64) echo "$ndk/sysroot/usr/lib/aarch64-linux-android/$api" ;;
    ndk-arm) echo "$ndk/sysroot/usr/lib/arm-linux-androideabi/$api" ;;
    *) echo "$standin/usr/lib" ;;
  esac
}

# android_go ARCH COMMAND ARG... runs a go command for Android.
android_go() {
  local arch=$1 command=$2 tags=no_emoji,migrated_fynedo cc
  shift 2
  case ${ndk:+ndk-}$arch in
    ndk-arm64) cc=$ndk/bin/aarch64-linux-android$api-clang ;;
    ndk-arm) cc=$ndk/bin/armv7a-linux-androideabi$api-clang ;;
    *) cc=$standin/clang tags+=,nooto ;; # oto is C++, which needs the NDK.
  esac
  GOOS=android GOARCH=$arch GOARM=7 CGO_ENABLED=1 CC=$cc CXX=$cc++ go "$command" -trimpath -tags $tags "$@"
}

# declared PATTERN HEADER... prints the functions that the headers declare, of those whose names match.
declared() {
  local pattern=$1
  shift
  grep -hv '^#' "$@" | grep -oE "\b($pattern) *\(" | tr -d ' (' | sort -u
}

# empty_library ROOT NAME builds libNAME.so from the function names on standard input. Only the
# names matter, because the phone has the real library.
empty_library() {
  sed 's/.*/void &(void) {}/' >"$1/$2.c"
  [[ $2 != c ]] || echo 'char __sF[456];' >>"$1/$2.c"
  "${standin_cc[@]}" -w -fno-builtin -fPIC -shared -nostdlib "-Wl,-soname,lib$2.so" "$1/$2.c" -o "$1/usr/lib/lib$2.so"
}

# make_standin assembles a C compiler for arm64 Android in $standin.
make_standin() {
  local root debian=/usr/include/android ours=tools/android/bionic
  [[ -d $debian ]] || die "no NDK was found: install one with Android Studio, or set ANDROID_NDK_HOME"
  mkdir -p "$(dirname "$standin")"
  root=$(mktemp -d "$standin.XXXXXX")
  local include=$root/usr/include
  mkdir -p "$root/usr/lib"
  cp -r $ours "$include"
  cp -r /usr/include/{EGL,GLES2,GLES3,KHR} $debian/nativehelper/jni.h "$include"
  cp $debian/android/{asset_manager,configuration,input,keycodes,log,looper,native_activity}.h "$include/android"

  declared '[a-z_]+' $ours/*.h $ours/sys/*.h | grep -vE '^(void|dl.*)$' | empty_library "$root" c
  declared 'dl\w+' $ours/dlfcn.h | empty_library "$root" dl
  declared '__android_log_\w+' "$include/android/log.h" | empty_library "$root" log
  declared 'A[A-Z]\w+_\w+' "$include"/android/*.h | grep -v ANativeActivity_onCreate | empty_library "$root" android
  declared 'egl[A-Z]\w+' "$include/EGL/egl.h" | empty_library "$root" EGL
  declared 'gl[A-Z]\w+' "$include/GLES2/gl2.h" | empty_library "$root" GLESv2

  cat >"$root/clang" <<EOF
#!/bin/sh
exec ${standin_cc[*]} --sysroot='$standin' -Werror=implicit-function-declaration -nostdlib -L'$standin/usr/lib' "\$@" -lc -ldl
EOF
  chmod +x "$root/clang"
  mv -T "$root" "$standin"
}

if [[ -z $ndk ]]; then
  # The headers describe API 21, where stderr was still &__sF[2]. Every later Android keeps that interface.
  standin_cc=(clang --target=aarch64-linux-android21 -fuse-ld=lld -Qunused-arguments)
  # Go's build cache does not notice an edited header, but does notice a compiler with another path.
  digest=$(cat tools/android/toolchain.sh tools/android/bionic/{,*/}*.h | sha256sum | cut -c 1-12)
  standin=${XDG_CACHE_HOME:-$HOME/.cache}/chuhe/ndk-$digest
  [[ -d $standin ]] || make_standin
fi
