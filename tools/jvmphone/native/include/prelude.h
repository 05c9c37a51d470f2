// Included before every C file, so that Android's headers and Fyne's C compile against glibc.
#define __INTRODUCED_IN(api)
#define __RENAME_IF_FILE_OFFSET64(name)
#define __ANDROID_API__ 26
#define _GNU_SOURCE 1
#define EGL_NO_X11 1
#ifndef __ASSEMBLER__
#include <stdint.h>
#include <stdio.h>
#endif
