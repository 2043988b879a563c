#include "common/desk.h"

#include "app/storage/files.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace hanoi {

void Desk::askToWrite(const QString& title, const QString& filter, const QString& suggestion, const QByteArray& bytes) {
    const auto write = [this, bytes](const QString& path) {
        attempt([&] {
            storage::writeFile(path, bytes);
            m_notice.show({MessageLine::Success, tr("Saved %1.").arg(QFileInfo(path).fileName())});
        });
    };
    ask({title, filter, suggestion, write});
}

void Desk::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const storage::FileError& error) {
        complain(error.message());
    }
}

void Desk::copy(const QString& text, const QString& news) {
    QGuiApplication::clipboard()->setText(text);
    m_notice.show({MessageLine::Success, news});
}

} // namespace hanoi
