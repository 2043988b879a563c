#pragma once

#include "app/storage/files.h"
#include "common/words.h"
#include "program/program.h"

#include <QTemporaryDir>
#include <QTest>

namespace hanoi::samples {

inline QString readText(const QString& path) {
    return QString::fromUtf8(storage::readFile(path, 1'000'000));
}

/// Learn and its editor, on folders that may be used again for a restart.
struct Classroom {
    explicit Classroom(const QTemporaryDir& folder)
        : places{folder.filePath("data"), folder.filePath("settings.ini")} {}

    /// Runs the real Python, and returns the message.
    QString run() {
        program.run();
        return QTest::qWaitFor([this] { return !program.running(); }, 30'000) ? lesson.line()->text() : QString();
    }

    [[nodiscard]] QString board() const { return Words::text(lesson.scene().step.position); }

    Places places;
    Preferences preferences{places.settingsFile};
    Playback playback{preferences};
    Desk desk;
    Learn learn{places, playback};
    Program program{places, learn, desk};
    LessonModel& lesson = *learn.lesson();
    SourceModel& source = *program.source();
};

} // namespace hanoi::samples
