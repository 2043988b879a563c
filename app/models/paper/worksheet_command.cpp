#include "paper/worksheet_command.h"

#include "app/storage/files.h"
#include "paper/worksheet_page.h"

#include <QLocale>
#include <QPageSize>
#include <QRandomGenerator>

namespace hanoi {

QString randomSeed() {
    return QString::number(QRandomGenerator::global()->bounded(1000, 9900));
}

QString localPaper() {
    return QLocale().measurementSystem() == QLocale::ImperialUSSystem ? "letter" : "a4";
}

std::variant<Booklet, QString> worksheetsFor(const Puzzle& puzzle, const WorksheetOptions& options) {
    constexpr int mostVersions = 100;
    bool isNumber = false;
    const std::uint64_t seed = options.seed.value_or(randomSeed()).toULongLong(&isNumber);
    const int versions = options.versions.value_or("1").toInt();
    const QString paper = options.paper.value_or(localPaper()).toLower();
    if (QString obstacle = Worksheet::obstacleTo(puzzle); !obstacle.isEmpty())
        return obstacle;
    if (!isNumber)
        return Worksheet::tr("The seed must be a whole number of at most 19 digits, with no sign.");
    if (versions < 1 || versions > mostVersions)
        return Worksheet::tr("The number of versions must be from 1 to %1.").arg(mostVersions);
    if (paper != "a4" && paper != "letter")
        return Worksheet::tr("The paper must be A4 or Letter.");

    const QSizeF size = QPageSize::sizePoints(paper == "a4" ? QPageSize::A4 : QPageSize::Letter);
    return Booklet{Worksheet::tr("Tower of Hanoi worksheet"), size, 2 * versions, [=](QPainter& painter, int page) {
                       const int version = page % versions;
                       WorksheetPage(painter, Worksheet::of(puzzle, seed + static_cast<std::uint64_t>(version)),
                                     versions > 1 ? version + 1 : 0, page >= versions)
                           .draw(size);
                   }};
}

std::optional<QString> writeWorksheet(const Puzzle& puzzle, const WorksheetOptions& options) {
    const std::variant<Booklet, QString> sheets = worksheetsFor(puzzle, options);
    if (const auto* mistake = std::get_if<QString>(&sheets))
        return *mistake;
    try {
        storage::writeFile(options.path, toPdf(std::get<Booklet>(sheets)));
    } catch (const storage::FileError& error) {
        return error.message();
    }
    return std::nullopt;
}

} // namespace hanoi
