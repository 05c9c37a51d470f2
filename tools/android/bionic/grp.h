#pragma once
#include <sys/types.h>

int setgroups(size_t count, const gid_t *groups);
