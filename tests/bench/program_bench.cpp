// Prints, for a 12-disk program and for one with no base case: the seconds from Run until it can be stepped, and the
// longest that a step then takes to work out for all the panes.
#include "learn/tree_drawing.h"
#include "program/program.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QTemporaryDir>

#include <iostream>

using namespace hanoi;

namespace {

double secondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

/// The least of a few tries, which leaves out what other processes took.
double bestOf(int tries, const std::function<void()>& work) {
    double best = secondsOf(work);
    while (--tries > 0)
        best = std::min(best, secondsOf(work));
    return best;
}

} // namespace

int main(int argc, char** argv) {
    const QGuiApplication application(argc, argv);
    const QTemporaryDir folder;
    const Places places{folder.path(), folder.filePath("settings.ini")};
    Preferences preferences(places.settingsFile);
    Playback playback(preferences);
    Desk desk;
    Learn learn(places, playback);
    Program program(places, learn, desk);
    LessonModel& lesson = *learn.lesson();
    QEventLoop loop;
    QObject::connect(&program, &Program::changed, &loop, &QEventLoop::quit);

    QImage tree(1000, 280, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&tree);
    TreeStyle style;
    style.font.setPixelSize(14);
    for (const QString& path : QGuiApplication::arguments().mid(1)) {
        program.takesFile(path, Puzzle::classic(12));
        const double ready = bestOf(7, [&] {
            program.run();
            loop.exec();
        });
        double step = 0;
        for (int place = 0; place <= 100; ++place) {
            step = std::max(step, bestOf(3, [&] {
                                lesson.scrub(place / 100.0);
                                drawCallTree(painter, tree.rect(), lesson.trace(), lesson.scene().step, style);
                            }));
        }
        std::cout << ready << '\t' << step << '\t' << lesson.trace().moveCount() << '\n';
    }
}
