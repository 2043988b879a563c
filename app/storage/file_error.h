#pragma once

#include <QCoreApplication>
#include <QString>

#include <exception>

namespace hanoi::storage {

/// Why a file could not be read or written, in translated sentences for the player.
class FileError : public std::exception {
    Q_DECLARE_TR_FUNCTIONS(FileError)

public:
    explicit FileError(QString message) : m_message(std::move(message)), m_utf8(m_message.toUtf8()) {}

    /// These put a sentence that names the file before `cause`.
    static FileError reading(const QString& path, const QString& cause);
    static FileError writing(const QString& path, const QString& cause);

    [[nodiscard]] QString message() const { return m_message; }
    [[nodiscard]] const char* what() const noexcept override { return m_utf8.constData(); }

private:
    QString m_message;
    QByteArray m_utf8;
};

} // namespace hanoi::storage
