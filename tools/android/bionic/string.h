#pragma once
#include <sys/types.h>

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int value, size_t size);
int memcmp(const void *a, const void *b, size_t size);
int strcmp(const char *a, const char *b);
size_t strlen(const char *text);
char *strdup(const char *text);
char *strcpy(char *to, const char *from);
char *strcat(char *to, const char *from);
char *strerror(int error);
