#include "common/translations.h"
#include "program/python_process.h"
#include "tests/models/classroom.h"

using namespace hanoi;
using namespace hanoi::samples;
using namespace std::chrono_literals;

namespace {

bool isAlive(const QString& process) {
    QFile status("/proc/" + process + "/stat");
    return status.open(QFile::ReadOnly) && !status.readAll().contains(") Z ");
}

} // namespace

/// How the Python process starts and ends.
class ProgramProcessTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(QLocale("en_US")); }

    void stopEndsTheChildrenToo() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("parent.py");
        storage::writeFile(
            path, "import os, subprocess, time\n"
                  "print('Move disk 1 from A to C')\n"
                  "children = [subprocess.Popen(['sleep', '60'], start_new_session=new) for new in (False, True)]\n"
                  "with open('part', 'w') as file: print(os.getpid(), *(c.pid for c in children), file=file)\n"
                  "os.rename('part', 'ids'); time.sleep(60)\n");
        Classroom room(folder);
        QVERIFY(room.program.takesFile(path));
        room.program.run();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("ids")), 9000);
        const QStringList processes = readText(folder.filePath("ids")).simplified().split(' ');
        QVERIFY(processes.size() == 3 && std::ranges::all_of(processes, isAlive));
        room.program.stop();
        QTRY_VERIFY(!room.program.running() && std::ranges::none_of(processes, isAlive));
        QCOMPARE(room.lesson.line()->headline(), "You stopped the program, at line 5.");
        QVERIFY(room.lesson.trace().moveCount() == 1);
    }

    void aSleeperStopsAtTheTimeLimit() {
        // NOLINTNEXTLINE(misc-const-correctness): its events change it
        PythonProcess process({.source = "import time\ntime.sleep(60)\n", .limits = {.time = 1s}});
        std::optional<programs::Ending::Kind> reason;
        connect(&process, &PythonProcess::finished, this,
                [&](const std::string&, programs::Ending::Kind why) { reason = why; });
        QTRY_VERIFY(reason == programs::Ending::Kind::TooSlow);
    }

    void anEditAbandonsTheRun() {
        const QTemporaryDir folder;
        Classroom room(folder);
        QVERIFY(room.program.takesText("import time\nprint(time.sleep(60))\n"));
        room.program.run();
        room.source.setText("print('A -> C')");
        QVERIFY(!room.program.running() && room.lesson.atEnd());
        QVERIFY(room.run().contains("solves 1 disk"));
    }

    void withoutPythonItSaysHowToGetIt() {
        const QTemporaryDir folder;
        Classroom room(folder);
        room.program.editListing();
        const QByteArray path = qgetenv("PATH");
        qputenv("PATH", folder.path().toUtf8());
        const QString message = room.run();
        qputenv("PATH", path);
        QVERIFY(message.contains("apt install python3"));
        QVERIFY(room.run().contains("solves 3 disks"));
    }
};

QTEST_MAIN(ProgramProcessTest)

#include "program_process_test.moc"
