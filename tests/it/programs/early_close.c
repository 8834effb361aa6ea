/* Loaded into the grader, this makes each pseudo-terminal say once, too early, that it has
   closed. Linux itself does so only about once in 100,000 runs. */
#include <errno.h>
#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/syscall.h>
#include <unistd.h>

ssize_t read(int file, void *buffer, size_t size) {
    /* The grader reads each terminal on a thread of its own. */
    static __thread int has_failed;
    int number;
    if (!has_failed && ioctl(file, TIOCGPTN, &number) == 0) {
        has_failed = 1;
        close(creat("closed-early", 0666));
        errno = EIO;
        return -1;
    }
    return syscall(SYS_read, file, buffer, size);
}
