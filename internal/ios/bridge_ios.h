// Strings are UTF-8, and are copied before a function returns. A request is a cgo.Handle,
// which gets exactly one call of chuheAnswered.
#include <stdbool.h>
#include <stdint.h>

// sheets_ios.m
void chuhePickFile(uintptr_t request);
void chuhePickPlace(uintptr_t request, const char *placeholder);
char *chuheFillPlace(void *place, const char *source); // releases place, and returns NULL or a message to free
void chuheShare(uintptr_t request, const char *textOrPath, bool isPath);

// system_ios.m
void chuheListen(void);
bool chuheMixAudio(void);
double chuheFontScale(void);
long chuheZoneOffset(void);
void chuheSpeak(const char *text, const char *language);
void chuheTap(double intensity);
