// Preloaded by pads.rs. It moves /dev/input to a folder of named pipes, and answers evdev's
// questions about them. A pipe's number holds its vendor, product and version, 16 bits each.

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <limits.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))
#define SET(bits, ...) set(bits, (int[]){__VA_ARGS__, -1})

static const char *moved(const char *path) {
    static _Thread_local char to[PATH_MAX];
    const char *from = "/dev/input";
    if (strncmp(path, from, strlen(from))) return path;
    snprintf(to, sizeof to, "%s%s", getenv("QUARREL_TEST_PADS"), path + strlen(from));
    return to;
}

#define MOVE_OPEN(function)                                                 \
    int function(const char *path, int flags, ...) {                        \
        va_list rest;                                                       \
        va_start(rest, flags);                                              \
        int has_mode = flags & O_CREAT || (flags & O_TMPFILE) == O_TMPFILE; \
        mode_t mode = has_mode ? va_arg(rest, mode_t) : 0;                  \
        va_end(rest);                                                       \
        return REAL(function)(moved(path), flags, mode);                    \
    }
MOVE_OPEN(open)
MOVE_OPEN(open64)

DIR *opendir(const char *path) { return REAL(opendir)(moved(path)); }

int inotify_add_watch(int fd, const char *path, uint32_t mask) {
    return REAL(inotify_add_watch)(fd, moved(path), mask);
}

static void set(unsigned char *bits, const int *codes) {
    for (; *codes >= 0; codes++) bits[*codes / 8] |= 1 << *codes % 8;
}

// Every pad has the controls of an Xbox 360 pad.
int ioctl(int fd, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *data = va_arg(rest, void *);
    va_end(rest);
    if (_IOC_TYPE(request) != 'E') return REAL(ioctl)(fd, request, data);

    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (readlink(link, path, sizeof path - sizeof ".shaken") < 0) return -1;
    if (_IOC_DIR(request) == _IOC_READ) memset(data, 0, _IOC_SIZE(request));

    unsigned question = _IOC_NR(request), axis = question - _IOC_NR(EVIOCGABS(0));
    if (request == EVIOCGID) {
        unsigned long long id = strtoull(strrchr(path, '/') + strlen("/event"), NULL, 10);
        *(struct input_id *)data = (struct input_id){BUS_USB, id >> 32, id >> 16, id};
    } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        SET(data, BTN_A, BTN_B, BTN_X, BTN_Y, BTN_TL, BTN_TR, BTN_SELECT, BTN_START, BTN_MODE,
            BTN_THUMBL, BTN_THUMBR);
    } else if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        SET(data, ABS_X, ABS_Y, ABS_Z, ABS_RX, ABS_RY, ABS_RZ, ABS_HAT0X, ABS_HAT0Y);
    } else if (question == _IOC_NR(EVIOCGBIT(EV_FF, 0))) {
        SET(data, FF_RUMBLE, FF_SQUARE, FF_TRIANGLE, FF_SINE, FF_GAIN);
    } else if (axis < ABS_CNT) {
        struct input_absinfo *range = data;
        range->maximum = axis >= ABS_HAT0X ? 1 : 16;
        range->minimum = axis == ABS_Z || axis == ABS_RZ ? 0 : -range->maximum;
    } else if (request == EVIOCSFF && ((struct ff_effect *)data)->u.rumble.strong_magnitude) {
        close(creat(strcat(path, ".shaken"), 0600));
    }
    return 0;
}
