#pragma once
#include <sys/types.h>

#define AF_UNSPEC 0
#define AF_INET 2
#define AF_INET6 10
#define SOCK_STREAM 1
#define SOCK_DGRAM 2

struct sockaddr {
	unsigned short sa_family;
	char sa_data[14];
};
