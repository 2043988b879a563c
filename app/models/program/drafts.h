#pragma once

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>

namespace hanoi {

/// A program as it stands in the editor.
struct Draft {
    QString id{};
    QString name{};
    QString path{};     ///< Of the file that it came from or was saved to, if any.
    QString original{}; ///< What that file or listing held.
    QString text{};
    QString call{}; ///< As the user typed it. Null for the suggested one.
    QString puzzle{};
    QDateTime kept{};

    [[nodiscard]] bool edited() const { return text != original; }
};

/// Keeps drafts in the data folder, each in a file of its own so that two windows don't undo each other's work.
/// Its functions throw FileError.
class Drafts {
    Q_DECLARE_TR_FUNCTIONS(Drafts)

public:
    explicit Drafts(const QString& dataFolder) : m_folder(dataFolder + QStringLiteral("/programs")) {}

    static QString newId();
    void keep(const Draft& draft) const;
    void forget(const Draft& draft) const;
    [[nodiscard]] bool has(const QString& id) const { return !id.isEmpty() && QFile::exists(pathOf(id)); }
    [[nodiscard]] Draft read(const QString& id) const;

    /// Those with edits that are in no other file, newest first. Damaged ones are left out.
    [[nodiscard]] QList<Draft> edited() const;

private:
    [[nodiscard]] QString pathOf(const QString& id) const { return m_folder.filePath(id + QStringLiteral(".json")); }

    QDir m_folder;
};

} // namespace hanoi
