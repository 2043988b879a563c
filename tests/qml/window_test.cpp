#include "app.h"
#include "common/translations.h"
#include "common/words.h"
#include "learn/learn.h"
#include "play/game_model.h"

#include <QAccessible>
#include <QClipboard>
#include <QDir>
#include <QDropEvent>
#include <QGuiApplication>
#include <QImage>
#include <QMimeData>
#include <QQmlContext>
#include <QQmlExtensionPlugin>
#include <QTemporaryDir>
#include <QWindow>
#include <QtQuickTest/quicktest.h>

Q_IMPORT_QML_PLUGIN(Hanoi_ModelsPlugin)
Q_IMPORT_QML_PLUGIN(Hanoi_StatePlugin)
Q_IMPORT_QML_PLUGIN(HanoiPlugin)

/// Gives each test file an App with empty folders, and stands in for the desktop around the window.
class Rig : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString chosenFile MEMBER m_chosenFile)

public:
    Q_INVOKABLE QString path(const QString& name) const { return m_folder.filePath(name); }

    /// The position as the core has it, whatever the board's model says.
    Q_INVOKABLE QString corePosition() const {
        const bool playing = m_app->activity() == m_app->game();
        return hanoi::Words::text(playing ? m_app->game()->game().position()
                                          : m_app->learn()->lesson()->scene().step.position);
    }

    Q_INVOKABLE QString clipboard() const { return QGuiApplication::clipboard()->text(); }
    Q_INVOKABLE void setClipboard(const QString& text) const { QGuiApplication::clipboard()->setText(text); }
    Q_INVOKABLE QSize pictureSize(const QString& name) const { return QImage(path(name)).size(); }

    Q_INVOKABLE bool pictureHas(const QString& name, const QColor& colour) const {
        const QImage picture = QImage(path(name)).convertToFormat(QImage::Format_RGB32);
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (picture.pixel(x, y) == colour.rgb())
                    return true;
            }
        }
        return false;
    }

    Q_INVOKABLE QString read(const QString& name) const {
        QFile file(path(name));
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    Q_INVOKABLE bool write(const QString& name, const QString& text) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        return file.open(QFile::WriteOnly) && file.write(text.toUtf8()) >= 0;
    }

    Q_INVOKABLE void drop(QWindow* window, const QString& name) const {
        QMimeData contents;
        contents.setUrls({QUrl::fromLocalFile(path(name))});
        // Qt 6.4 takes only a QPoint, which later versions deprecate.
        QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(QPoint(300, 300), Qt::CopyAction, &contents, Qt::LeftButton, {});)
        QDropEvent release({300, 300}, Qt::CopyAction, &contents, Qt::LeftButton, {});
        QCoreApplication::sendEvent(window, &enter);
        QCoreApplication::sendEvent(window, &release);
    }

    /// Gives false where Qt has no announcement event.
    Q_INVOKABLE bool listen() const {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessible::installUpdateHandler([](QAccessibleEvent* event) {
            if (event->type() == QAccessible::Announcement)
                lastAnnouncement = static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        });
        return true;
#else
        return false;
#endif
    }

    Q_INVOKABLE QString heard() const { return lastAnnouncement; }

public slots:
    void applicationAvailable() {
        hanoi::installTranslations(QLocale(qEnvironmentVariable("HANOI_TEST_LOCALE", "en_US")));
        m_app = std::make_unique<hanoi::App>(path("data"), path("settings.ini"));
        m_app->launch({});
        connect(m_app->desk(), &hanoi::Desk::fileWanted, this,
                [this](const hanoi::FileRequest& request) { request.use(path(m_chosenFile)); });
    }

    void qmlEngineAvailable(QQmlEngine* engine) {
        engine->addImportPath("qrc:/qt/qml");
        engine->rootContext()->setContextProperty("rig", this);
    }

    void cleanupTestCase() { m_app.reset(); }

private:
    static inline QString lastAnnouncement;

    QTemporaryDir m_folder;
    QString m_chosenFile;
    std::unique_ptr<hanoi::App> m_app;
};

QUICK_TEST_MAIN_WITH_SETUP(window, Rig)

#include "window_test.moc"
