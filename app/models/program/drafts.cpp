#include "program/drafts.h"

#include "app/storage/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace hanoi {
namespace {

constexpr int version = 1;
constexpr qint64 largestFile = 32'000'000;
constexpr std::array fields{std::pair{"name", &Draft::name},         std::pair{"path", &Draft::path},
                            std::pair{"original", &Draft::original}, std::pair{"text", &Draft::text},
                            std::pair{"call", &Draft::call},         std::pair{"puzzle", &Draft::puzzle}};

} // namespace

QString Drafts::newId() {
    return QUuid::createUuid().toString(QUuid::Id128);
}

void Drafts::keep(const Draft& draft) const {
    QJsonObject object{{"format", "hanoi-program"}, {"version", version}};
    for (const auto& [key, field] : fields)
        object[key] = draft.*field;
    storage::makeFolderFor(pathOf(draft.id));
    storage::writeFile(pathOf(draft.id), QJsonDocument(object).toJson());
}

void Drafts::forget(const Draft& draft) const {
    if (has(draft.id))
        QFile::remove(pathOf(draft.id));
}

Draft Drafts::read(const QString& id) const {
    const QJsonObject object = QJsonDocument::fromJson(storage::readFile(pathOf(id), largestFile)).object();
    if (object["version"] != version || !object["text"].isString())
        throw storage::FileError::reading(pathOf(id), tr("It is damaged, or from a newer version of Hanoi."));
    Draft draft{.id = id, .kept = QFileInfo(pathOf(id)).lastModified()};
    for (const auto& [key, field] : fields)
        draft.*field = object[key].toString();
    return draft;
}

QList<Draft> Drafts::edited() const {
    QList<Draft> drafts;
    for (const QFileInfo& file : QDir(m_folder.path()).entryInfoList({"*.json"}, QDir::Files, QDir::Time)) {
        try {
            if (const Draft draft = read(file.completeBaseName()); draft.edited())
                drafts << draft;
        } catch (const storage::FileError&) {
            continue;
        }
    }
    return drafts;
}

} // namespace hanoi
