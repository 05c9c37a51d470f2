#pragma once

#define EAGAIN 11
#define ENOMEM 12

int *__errno(void);
#define errno (*__errno())
