#include "common/translations.h"
#include "program/python_text.h"
#include "tests/models/classroom.h"

#include <QSignalSpy>

using namespace hanoi;
using namespace hanoi::samples;

/// How a program comes into the editor, and how its edits are kept.
class ProgramSourceTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installTranslations(QLocale("en_US")); }

    void onlyRunRunsAndOnlySaveWrites() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.py");
        const QString text = "open('ran', 'w')\n";
        storage::writeFile(path, text.toUtf8());
        {
            Classroom room(folder);
            QVERIFY(room.program.takesFile(path));
            room.source.setText(text + "print(1)\n");
            QVERIFY(!room.program.running());
        }
        Classroom room(folder);
        QVERIFY(room.lesson.showsProgram());
        QCOMPARE(room.source.text(), text + "print(1)\n");
        QVERIFY(room.program.takesFile(path));
        QVERIFY(room.source.unsaved());
        QVERIFY(!QFile::exists(folder.filePath("ran")));
        room.run();
        QVERIFY(QFile::exists(folder.filePath("ran")));
        QCOMPARE(readText(path), text);
        room.source.save();
        QCOMPARE(readText(path), room.source.text());

        storage::writeFile(path, "# Changed in another editor.\n");
        const QSignalSpy asked(&room.desk, &Desk::fileWanted);
        room.source.save();
        QCOMPARE(asked.size(), 1);
        QCOMPARE(readText(path), "# Changed in another editor.\n");
    }

    void editsOutliveTheNextProgram() {
        const QTemporaryDir folder;
        Classroom room(folder);
        room.program.editListing();
        room.source.setText("print('mine')");
        room.program.openBug(0);
        room.program.openBug(1);
        QCOMPARE(room.source.listEarlier().size(), 1);
        room.source.openEarlier(0);
        QCOMPARE(room.source.text(), "print('mine')");

        room.lesson.leaveProgram();
        room.program.editListing();
        QCOMPARE(room.source.text(), "print('mine')");
        room.desk.notice()->take(0);
        QVERIFY(room.source.text().contains("def hanoi"));
        QCOMPARE(room.source.listEarlier().size(), 1);
    }

    void aDraftOfVersionOneOpensWhole() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("data/programs"));
        QVERIFY(QFile::copy(SAMPLES "/program-1.json", folder.filePath("data/programs/one.json")));
        storage::writeFile(folder.filePath("data/programs/damaged.json"), "{");
        Classroom room(folder);
        QCOMPARE(room.source.listEarlier().size(), 1);
        room.source.openEarlier(0);
        QCOMPARE(room.source.text(), "def shift(n, a, b, c):\n    print(a, '→', b)\n");
        QCOMPARE(room.source.call(), "shift(2, 'A', 'C', 'B')");
        QCOMPARE(room.source.name(), "homework.py");
        QCOMPARE(room.source.folder(), "/home/student");
        QVERIFY(room.source.unsaved() && room.lesson.disks() == 4);
    }

    void badFilesChangeNothing() {
        const QTemporaryDir folder;
        Classroom room(folder);
        const QString path = folder.filePath("bad.py");
        for (const QByteArray& bytes : {QByteArray("print('\xe9')"), QByteArray(SourceModel::largest + 1, '#')}) {
            storage::writeFile(path, bytes);
            QVERIFY_THROWS_EXCEPTION(storage::FileError, room.program.takesFile(path));
            QVERIFY(!room.lesson.showsProgram());
        }
        storage::writeFile(path, "\xef\xbb\xbfprint(1)\r\n");
        QVERIFY(room.program.takesFile(path));
        QCOMPARE(room.source.text(), "print(1)\n");
    }

    void outputIsNotTakenForAProgram() {
        for (const char* text :
             {"Move disk 1 from A to C\n", "from A to C\nfrom A to B\n", "moves = [('A', 'C')]",
              "A -> C\nTraceback:\n    print(a, b)\n", "Here is my answer:\ndef hanoi(n):\n  pass\nA -> C"})
            QVERIFY2(!python::looksLikeProgram(text), text);
        QVERIFY(python::looksLikeProgram(python::tidied("```python\n# Homework\ndef hanoi(n):\n    pass\n```\n")));
    }
};

QTEST_MAIN(ProgramSourceTest)

#include "program_source_test.moc"
