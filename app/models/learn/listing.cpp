#include "learn/listing.h"

#include "common/words.h"

#include <QFile>
#include <QFileSelector>
#include <QLocale>

namespace hanoi {

Listing::Listing(Algorithm algorithm, Language language) {
    constexpr std::array names{"recursive", "any-position", "iterative"};
    constexpr std::array extensions{"txt", "py", "cpp", "java"};
    // The selector finds a translation of the pseudocode, in a folder such as +fr.
    QFileSelector selector;
    selector.setExtraSelectors({QLocale::languageToCode(QLocale().language())});
    QFile file(selector.select(
        QStringLiteral(":/listings/%1.%2.in")
            .arg(names[static_cast<std::size_t>(algorithm)], extensions[static_cast<std::size_t>(language)])));
    if (!file.open(QFile::ReadOnly | QFile::Text))
        qFatal("%s is missing from the program", qPrintable(file.fileName()));

    qsizetype indent = 0;
    for (const QString& line : QString::fromUtf8(file.readAll()).trimmed().split(u'\n')) {
        const QStringList parts = line.split(QStringLiteral(" #@"));
        m_program += parts[0] + u'\n';
        if (parts.size() > 1) {
            if (m_shown.isEmpty())
                indent = parts[0].size() - parts[0].trimmed().size();
            m_shown << parts[0].mid(indent);
            m_marks << parts[1].trimmed();
        }
    }
}

int Listing::numberOf(Line line) const {
    constexpr std::array marks{"Start",     "Enter",     "TestEmpty",    "ReturnEmpty", "TestInPlace", "Skip",
                               "PickSpare", "CallFirst", "Move",         "CallSecond",  "Return",      "PickDirection",
                               "Loop",      "TestOdd",   "MoveSmallest", "MoveOther",   "Done"};
    static_assert(marks.size() == static_cast<std::size_t>(Line::Done) + 1);
    return static_cast<int>(m_marks.indexOf(QLatin1String(marks[static_cast<std::size_t>(line)]))) + 1;
}

QString Listing::program(const Lesson& lesson) const {
    const Call& root = lesson.tree().root();
    QString text = m_program;
    text.replace("%disks%", QString::number(root.disks))
        .replace("%start%", Words::text(lesson.solution().positionAfter(0)))
        .replace("%target%", Words::rod(root.target));
    if (!root.inPlace())
        text.replace("%source%", Words::rod(root.source)).replace("%spare%", Words::rod(root.spare()));
    return text;
}

} // namespace hanoi
