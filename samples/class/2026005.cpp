// This submission draws the board in a window, using a Windows-only graphics library.
#include <easyx.h>

int main() {
    initgraph(640, 480);
    outtextxy(20, 20, "A B B A");
    closegraph();
}
