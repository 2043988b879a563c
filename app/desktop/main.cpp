#include "app/desktop/arguments.h"
#include "app/desktop/file_dialog.h"
#include "app/desktop/renderer.h"
#include "common/translations.h"

#include <QApplication>
#include <QIcon>
#include <QQmlApplicationEngine>
#include <QQmlExtensionPlugin>
#include <QStandardPaths>
#include <QWindow>

Q_IMPORT_QML_PLUGIN(Hanoi_ModelsPlugin)
Q_IMPORT_QML_PLUGIN(Hanoi_StatePlugin)
Q_IMPORT_QML_PLUGIN(HanoiPlugin)

namespace {

QStringList argumentsOf(int count, char** values) {
    // Not by a passing QCoreApplication, whose end would also unregister Qt Quick from screen readers.
    QStringList arguments;
    for (const char* value : std::span(values, static_cast<std::size_t>(count)))
        arguments << QString::fromLocal8Bit(value);
    return arguments;
}

} // namespace

int main(int argc, char** argv) {
    const std::variant<hanoi::App::Launch, int> request = hanoi::readArguments(argumentsOf(argc, argv));
    const auto* launch = std::get_if<hanoi::App::Launch>(&request);
    if (launch == nullptr)
        return *std::get_if<int>(&request);

    hanoi::chooseRenderer();
    const QApplication application(argc, argv);
    QApplication::setApplicationName("hanoi");
    QApplication::setApplicationVersion(HANOI_VERSION);
    QApplication::setDesktopFileName("invalid.hanoi.Hanoi");
    QApplication::setWindowIcon(QIcon(":/icons/hanoi-128.png"));
    hanoi::installTranslations(QLocale());

    hanoi::App app(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                   QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) + "/settings.ini");
    app.launch(*launch);

    QQmlApplicationEngine engine;
    engine.addImportPath("qrc:/qt/qml");
    engine.load(QUrl("qrc:/qt/qml/Hanoi/Main.qml"));
    auto* window = qobject_cast<QWindow*>(engine.rootObjects().value(0));
    if (window == nullptr)
        return 1;
    QObject::connect(app.documents(), &hanoi::Documents::fileWanted, window,
                     [window](const hanoi::FileRequest& wanted) { hanoi::askForFile(wanted, window); });
    return QApplication::exec();
}
