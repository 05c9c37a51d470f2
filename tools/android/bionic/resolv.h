#pragma once

int res_search(const char *name, int class, int type, unsigned char *answer, int size);
