#include "app/desktop/application.h"
#include "app/desktop/arguments.h"
#include "app/desktop/bundle.h"
#include "app/desktop/file_dialog.h"
#include "app/desktop/print_dialog.h"
#include "app/desktop/renderer.h"
#include "app/desktop/screen_reader.h"
#include "app/desktop/system.h"
#include "common/platform.h"
#include "common/translations.h"
#include "files/documents.h"
#include "paper/paper.h"

#ifdef HANOI_PORTAL_THEME
#include "app/desktop/portal_theme.h"
#endif

#include <QAccessible>
#include <QFontMetrics>
#include <QIcon>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QWindow>

#include <future>

Q_IMPORT_QML_PLUGIN(Hanoi_ModelsPlugin)
Q_IMPORT_QML_PLUGIN(Hanoi_StatePlugin)
Q_IMPORT_QML_PLUGIN(HanoiPlugin)

namespace {

/// Has the system's fonts listed, and reads the icon, while another thread loads the QML.
QImage warmUp() {
    QFontMetrics(QFont(hanoi::Platform::textFamily())).horizontalAdvance("Hanoi");
    return QImage(":/icons/hanoi-128.png");
}

} // namespace

int main(int argc, char** argv) {
    const hanoi::Request request = hanoi::readArguments(hanoi::commandLine(argc, argv));
    if (const auto* status = std::get_if<int>(&request))
        return *status;
    hanoi::useBundle();
    if (const auto* worksheets = std::get_if<hanoi::WorksheetRequest>(&request))
        return hanoi::writeWithoutWindow(*worksheets, argc, argv);

    hanoi::chooseRenderer();
    hanoi::Application application(argc, argv); // NOLINT(misc-const-correctness): events change it
    QApplication::setApplicationName("hanoi");
    QApplication::setApplicationVersion(HANOI_VERSION);
    QApplication::setDesktopFileName("invalid.hanoi.Hanoi");
    hanoi::quitOnSignals();
    hanoi::quietenNewItems();
    std::future<QImage> icon = std::async(std::launch::async, warmUp);
    hanoi::installTranslations(QLocale());
#ifdef HANOI_PORTAL_THEME
    hanoi::PortalTheme theme; // NOLINT(misc-const-correctness): its slots change it
#endif

    // App saves as it is destroyed. It is static because Qt calls exit() if the display goes first at log-out.
    static std::optional<hanoi::App> app;
    app.emplace(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini");
    const auto closeApp = qScopeGuard([] { app.reset(); });
    app->launch(*std::get_if<hanoi::App::Launch>(&request));

    QQmlEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    QQmlComponent component(&engine, QUrl("qrc:/qt/qml/Hanoi/Main.qml"));
    // Qt's loading thread reads the board's files while this one makes the window.
    const QQmlComponent board(&engine, QUrl("qrc:/qt/qml/Hanoi/play/PlayView.qml"), QQmlComponent::Asynchronous);
    const std::unique_ptr<QWindow> window(qobject_cast<QWindow*>(component.create()));
    if (!window)
        qFatal("%s", qPrintable(component.errorString()));
    window->setIcon(QPixmap::fromImage(icon.get()));
    QObject::connect(&engine, &QQmlEngine::quit, window.get(), &QWindow::close, Qt::QueuedConnection);
    QObject::connect(app->desk(), &hanoi::Desk::fileWanted, window.get(),
                     [&window](const hanoi::FileRequest& wanted) { hanoi::askForFile(wanted, window.get()); });
    QObject::connect(app->paper(), &hanoi::Paper::printWanted, window.get(), [&window](const hanoi::Booklet& booklet) {
        hanoi::askToPrint(booklet, *app->desk(), window.get());
    });
    QObject::connect(&application, &hanoi::Application::fileOpened, window.get(),
                     [](const QString& path) { app->documents()->openFile(path); });
    std::atexit([] {
        // The window can't be closed without its display, and its bindings would warn as App goes.
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
        app.reset();
    });
    const int status = QApplication::exec();
    // Qt 6.4 crashes if it tells a screen reader of the menu bar's items while they are being destroyed.
    QAccessible::installUpdateHandler([](QAccessibleEvent* /*event*/) {});
    return status;
}
