#include <jni.h>
#include <stddef.h>

#include "_cgo_export.h"

#define CALL(function, ...) (*(JNIEnv *)env)->function((JNIEnv *)env, ##__VA_ARGS__)
#define OBJECT(number) ((jobject)(number))

static JavaVM *vm;

// The native method of tools/android/smali/Bridge.smali.
JNIEXPORT jobject Java_app_chuhe_game_Bridge_call(JNIEnv *env, jclass bridge, jint id, jobject self, jstring name, jobjectArray args) {
	if (vm == NULL) CALL(GetJavaVM, &vm);
	return OBJECT(calledFromJava((ref)env, id, (ref)self, (ref)name, (ref)args));
}

ref jni_attach(int *attached) {
	JNIEnv *env = NULL;
	if (vm == NULL) return 0;
	if ((*vm)->GetEnv(vm, (void **)&env, JNI_VERSION_1_6) == JNI_OK) return (ref)env;
	*attached = (*vm)->AttachCurrentThread(vm, &env, NULL) == JNI_OK;
	return *attached ? (ref)env : 0;
}

void jni_detach(void) { (*vm)->DetachCurrentThread(vm); }
int jni_push(ref env) { return CALL(PushLocalFrame, 128) == JNI_OK; }
ref jni_pop(ref env, ref result) { return (ref)CALL(PopLocalFrame, OBJECT(result)); }

ref jni_catch(ref env) {
	if (!CALL(ExceptionCheck)) return 0;
	jthrowable thrown = CALL(ExceptionOccurred);
	CALL(ExceptionClear);
	return (ref)thrown;
}

ref jni_class(ref env, const char *path) { return (ref)CALL(FindClass, path); }

ref jni_member(ref env, int kind, ref class, const char *name, const char *signature) {
	switch (kind) {
	case JNI_STATIC_METHOD: return (ref)CALL(GetStaticMethodID, OBJECT(class), name, signature);
	case JNI_FIELD: return (ref)CALL(GetFieldID, OBJECT(class), name, signature);
	case JNI_STATIC_FIELD: return (ref)CALL(GetStaticFieldID, OBJECT(class), name, signature);
	default: return (ref)CALL(GetMethodID, OBJECT(class), name, signature);
	}
}

// JNI has a function for each kind of member and each type of result.
#define BY_TYPE(prefix, suffix, ...)                                           \
	switch (result) {                                                          \
	case 'Z': value.z = CALL(prefix##Boolean##suffix, __VA_ARGS__); break;     \
	case 'I': value.i = CALL(prefix##Int##suffix, __VA_ARGS__); break;         \
	case 'J': value.j = CALL(prefix##Long##suffix, __VA_ARGS__); break;        \
	case 'F': value.f = CALL(prefix##Float##suffix, __VA_ARGS__); break;       \
	default: value.l = CALL(prefix##Object##suffix, __VA_ARGS__);              \
	}

// Android is little-endian, so a smaller value is the low bits of the 64.
uint64_t jni_use(ref env, int kind, ref on, ref member, char result, const uint64_t *bits) {
	const jvalue *args = (const jvalue *)bits;
	jmethodID method = (jmethodID)member;
	jvalue value = {.j = 0};
	switch (kind) {
	case JNI_CONSTRUCTOR: value.l = CALL(NewObjectA, OBJECT(on), method, args); break;
	case JNI_FIELD: BY_TYPE(Get, Field, OBJECT(on), (jfieldID)member); break;
	case JNI_STATIC_FIELD: BY_TYPE(GetStatic, Field, OBJECT(on), (jfieldID)member); break;
	case JNI_STATIC_METHOD:
		if (result == 'V') CALL(CallStaticVoidMethodA, OBJECT(on), method, args);
		else BY_TYPE(CallStatic, MethodA, OBJECT(on), method, args);
		break;
	default:
		if (result == 'V') CALL(CallVoidMethodA, OBJECT(on), method, args);
		else BY_TYPE(Call, MethodA, OBJECT(on), method, args);
	}
	return (uint64_t)value.j;
}

void jni_set_boolean(ref env, ref on, ref field, int value) { CALL(SetBooleanField, OBJECT(on), (jfieldID)field, value); }

int jni_is(ref env, ref object, ref class) { return CALL(IsInstanceOf, OBJECT(object), OBJECT(class)); }
int jni_same(ref env, ref a, ref b) { return CALL(IsSameObject, OBJECT(a), OBJECT(b)); }
ref jni_keep(ref env, ref object) { return (ref)CALL(NewGlobalRef, OBJECT(object)); }
void jni_drop(ref env, ref object) { CALL(DeleteGlobalRef, OBJECT(object)); }

ref jni_string(ref env, const uint16_t *units, int count) { return (ref)CALL(NewString, units, count); }
int jni_string_length(ref env, ref string) { return CALL(GetStringLength, OBJECT(string)); }
void jni_string_units(ref env, ref string, int count, uint16_t *units) { CALL(GetStringRegion, OBJECT(string), 0, count, units); }

ref jni_array(ref env, ref class, int length) { return (ref)CALL(NewObjectArray, length, OBJECT(class), NULL); }
int jni_array_length(ref env, ref array) { return CALL(GetArrayLength, OBJECT(array)); }
ref jni_item(ref env, ref array, int index) { return (ref)CALL(GetObjectArrayElement, OBJECT(array), index); }
void jni_set_item(ref env, ref array, int index, ref item) { CALL(SetObjectArrayElement, OBJECT(array), index, OBJECT(item)); }
ref jni_ints(ref env, int length) { return (ref)CALL(NewIntArray, length); }

int32_t jni_int_item(ref env, ref array, int index) {
	jint item = 0;
	CALL(GetIntArrayRegion, OBJECT(array), index, 1, &item);
	return item;
}
