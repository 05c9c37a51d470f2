#include <stdint.h>

// JNI is a table of function pointers, which Go cannot call. Its pointers cross as numbers.
typedef uintptr_t ref;

enum { JNI_METHOD, JNI_STATIC_METHOD, JNI_CONSTRUCTOR, JNI_FIELD, JNI_STATIC_FIELD };

ref jni_attach(int *attached);
void jni_detach(void);
int jni_push(ref env);
ref jni_pop(ref env, ref result);
ref jni_catch(ref env);

ref jni_class(ref env, const char *path);
ref jni_member(ref env, int kind, ref class, const char *name, const char *signature);
uint64_t jni_use(ref env, int kind, ref on, ref member, char result, const uint64_t *args);
void jni_set_boolean(ref env, ref on, ref field, int value);

int jni_is(ref env, ref object, ref class);
int jni_same(ref env, ref a, ref b);
ref jni_keep(ref env, ref object);
void jni_drop(ref env, ref object);

ref jni_string(ref env, const uint16_t *units, int count);
int jni_string_length(ref env, ref string);
void jni_string_units(ref env, ref string, int count, uint16_t *units);

ref jni_array(ref env, ref class, int length);
int jni_array_length(ref env, ref array);
ref jni_item(ref env, ref array, int index);
void jni_set_item(ref env, ref array, int index, ref item);
ref jni_ints(ref env, int length);
int32_t jni_int_item(ref env, ref array, int index);
