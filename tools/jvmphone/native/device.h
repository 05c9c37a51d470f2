#include <android/native_activity.h>

// NATIVE begins a method of java/phone/Device.java.
#define NATIVE(type, name, ...) JNIEXPORT type Java_phone_Device_##name(JNIEnv *env, jclass class, ##__VA_ARGS__)

extern ANativeActivity *activity;
