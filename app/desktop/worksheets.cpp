#include "app/desktop/worksheets.h"

#include "app/desktop/arguments.h"
#include "common/translations.h"

#include <QGuiApplication>

namespace hanoi {

int writeWithoutWindow(const WorksheetRequest& request, int& argc, char** argv) {
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's theme ends the program if it finds no display.
#endif
    const QGuiApplication application(argc, argv);
    installTranslations(QLocale());
    const std::optional<QString> cause = writeWorksheet(request.puzzle, request.options);
    return cause ? refuse(cause->simplified().toStdString()) : 0;
}

} // namespace hanoi
