#pragma once
#include <netinet/in.h>

#define AI_CANONNAME 2
#define NI_NAMEREQD 4

#define EAI_ADDRFAMILY 1
#define EAI_AGAIN 2
#define EAI_NODATA 7
#define EAI_NONAME 8
#define EAI_SERVICE 9
#define EAI_SYSTEM 11
#define EAI_OVERFLOW 14

struct addrinfo {
	int ai_flags, ai_family, ai_socktype, ai_protocol;
	socklen_t ai_addrlen;
	char *ai_canonname;
	struct sockaddr *ai_addr;
	struct addrinfo *ai_next;
};

int getaddrinfo(const char *host, const char *service, const struct addrinfo *hints, struct addrinfo **found);
int getnameinfo(const struct sockaddr *address, socklen_t size, char *host, size_t host_size, char *service, size_t service_size, int flags);
void freeaddrinfo(struct addrinfo *found);
const char *gai_strerror(int error);
