// What the game is measured against: an empty Qt Quick Controls window, with one moving rectangle if it is given
// any argument.

#include <QApplication>
#include <QQmlApplicationEngine>

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QByteArray rectangle = R"(
        Rectangle {
            width: 200; height: 50; color: "teal"
            NumberAnimation on x { from: 0; to: 1000; duration: 1000; loops: Animation.Infinite }
        })";
    QQmlApplicationEngine engine;
    engine.loadData(R"(
        import QtQuick
        import QtQuick.Controls
        ApplicationWindow { width: 1200; height: 760; title: "Empty"; visible: true)" +
                    (argc > 1 ? rectangle : QByteArray()) + "}");
    return QApplication::exec();
}
