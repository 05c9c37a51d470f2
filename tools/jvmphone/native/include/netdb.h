// Go's net package expects Android's getnameinfo, whose lengths are size_t.
#define getnameinfo glibc_getnameinfo
#include_next <netdb.h>
#undef getnameinfo
int getnameinfo(const struct sockaddr *, socklen_t, char *, size_t, char *, size_t, int);
