#include "app/desktop/bundle.h"

#include <QDir>

namespace hanoi {

void useBundle() {
    const QDir bundle(QFileInfo(QFileInfo("/proc/self/exe").symLinkTarget()).dir().filePath("../lib/hanoi"));
    if (!bundle.exists("fonts.conf"))
        return;
    // The system's own settings may be too new for the bundled Fontconfig.
    qputenv("FONTCONFIG_FILE", QFile::encodeName(bundle.filePath("fonts.conf")));
    // The system's graphics drivers can't be loaded beside the bundled X11 and Wayland libraries, which are older.
    qputenv("QT_QUICK_BACKEND", "software");
    qputenv("QT_XCB_GL_INTEGRATION", "none");
    // Wayland sends the whole keyboard layout, but xkbcommon won't start unless it has some folder to look in.
    qputenv("XKB_CONFIG_EXTRA_PATH", QFile::encodeName(bundle.path()));
}

} // namespace hanoi
