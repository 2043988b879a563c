#include "app.h"
#include "play/game_model.h"
#include "sound/tones.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTemporaryDir>
#include <QTemporaryFile>
#include <QTest>

#include <complex>
#include <csignal>
#include <numbers>
#include <unistd.h>

using namespace hanoi;

namespace {

/// The loudest pitch, in hertz, of the 40 ms from a sample on.
int pitchAt(const Samples& samples, std::size_t first) {
    std::pair loudest{0.0, 0};
    for (int hertz = 150; hertz < 1300; hertz += 4) {
        std::complex<double> sum;
        for (std::size_t index = first; index < std::min(first + (sampleRate / 25), samples.size()); index += 4)
            sum += std::polar(1.0, 2 * std::numbers::pi * hertz * static_cast<double>(index) / sampleRate) *
                   static_cast<double>(samples[index]);
        loudest = std::max(loudest, {std::abs(sum), hertz});
    }
    return loudest.second;
}

/// Where each sound begins that follows 20 ms of near silence.
std::vector<std::size_t> onsetsOf(const Samples& samples) {
    std::vector<std::size_t> onsets;
    for (std::size_t index = 0, quietFrom = 0; index < samples.size(); ++index) {
        if (std::abs(samples[index]) > 0.02) {
            if (index >= quietFrom)
                onsets.push_back(index);
            quietFrom = index + (sampleRate / 50);
        }
    }
    return onsets;
}

bool pulseIsLoaded() {
    QFile maps("/proc/self/maps");
    return maps.open(QFile::ReadOnly) && maps.readAll().contains("libpulse");
}

} // namespace

/// Plays to a PulseAudio server of its own, and records what comes out of that server's null sink.
class SoundTest : public QObject {
    Q_OBJECT

    QString pactl(const QStringList& arguments) {
        QProcess process;
        process.start("pactl", arguments);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    void startServer() {
        m_server.start("pulseaudio",
                       {"-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--realtime=no",
                        "--high-priority=no", "--disable-shm", "-L",
                        "module-native-protocol-unix auth-anonymous=1 socket=" + m_folder.filePath("socket"), "-L",
                        "module-null-sink sink_name=nowhere rate=48000 channels=1 norewinds=1"});
        QTRY_VERIFY_WITH_TIMEOUT(pactl({"list", "short", "sinks"}).contains("nowhere"), 20'000);
        m_recorder.start("parec", {"-d", "nowhere.monitor", "--format=float32ne", "--rate=48000", "--channels=1",
                                   "--latency-msec=20"});
        QVERIFY(m_recorder.waitForReadyRead());
    }

    void killServer() {
        for (QProcess* process : {&m_server, &m_recorder}) {
            process->kill();
            process->waitForFinished();
        }
        QFile::remove(m_folder.filePath("socket"));
    }

    /// All that has been played since the last call, and in the next so many milliseconds.
    Samples listen(int time) {
        QTest::qWait(time);
        Samples samples(static_cast<std::size_t>(m_recorder.bytesAvailable()) / sizeof(float));
        m_recorder.read(reinterpret_cast<char*>(samples.data()), std::ssize(samples) * qint64{sizeof(float)});
        return samples;
    }

    /// From now until there has been a sound, and then silence for a while. It gives up after ten silent seconds.
    Samples nextSounds() {
        Samples samples;
        for (bool over = false; !over;) {
            const Samples more = listen(800);
            samples.insert(samples.end(), more.begin(), more.end());
            over = !more.empty() && onsetsOf(more).empty() &&
                   (!onsetsOf(samples).empty() || samples.size() > std::size_t{10} * sampleRate);
        }
        return samples;
    }

    std::vector<int> pitchesHeard() {
        const Samples samples = nextSounds();
        std::vector<int> pitches;
        for (const std::size_t onset : onsetsOf(samples))
            pitches.push_back(pitchAt(samples, onset));
        return pitches;
    }

    void move(int from, int to) {
        m_app->game()->board()->activate(from);
        m_app->game()->board()->activate(to);
    }

    void solveOneMove() {
        GameModel& game = *m_app->game();
        game.follow(game.solver().route(game.game().position()), 1);
    }

private slots:
    void initTestCase() {
        qputenv("PULSE_SERVER", "unix:" + m_folder.filePath("socket").toUtf8());
        for (const char* name : {"HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"})
            qputenv(name, m_folder.path().toUtf8());
        m_app = std::make_unique<App>(m_folder.filePath("data"), m_folder.filePath("settings.ini"));
        m_app->launch({});
        startServer();
    }

    void cleanupTestCase() {
        m_app.reset();
        killServer();
    }

    void init() { m_app->startTower(3); }

    void muteIsSilentAndLoadsNothing() {
        m_app->preferences()->set(&Preferences::muted, true);
        move(0, 2);
        const Samples samples = listen(600);
        m_app->preferences()->set(&Preferences::muted, false);
        QVERIFY(!samples.empty() && std::ranges::all_of(samples, [](float sample) { return sample == 0; }));
        QVERIFY(!pulseIsLoaded());
    }

    void aLargerDiskLandsLower() {
        m_app->startPuzzle("AAA to CCA");
        std::vector<int> landings;
        for (const auto& [from, to] : {std::pair{0, 2}, {0, 1}, {2, 1}, {0, 2}}) {
            move(from, to);
            const std::vector<int> pitches = pitchesHeard();
            QVERIFY(!pitches.empty());
            landings.push_back(pitches.back());
        }
        // Those were disks 1, 2, 1 and 3.
        QVERIFY(landings[0] > landings[1] && landings[1] > landings[3]);
        QCOMPARE(landings[0], landings[2]);
        QVERIFY(pulseIsLoaded());
    }

    void aLandingWaitsForTheDisk() {
        m_app->playback()->setSpeed(0);
        m_app->playback()->start(3, [this](int /*bundle*/) {
            solveOneMove();
            return true;
        });
        QVERIFY(onsetsOf(listen(m_app->playback()->flightTime() / 2)).empty());
        m_app->playback()->pause();
        QCOMPARE(pitchesHeard().size(), 1U);
    }

    void onlyThePlayerGetsAFanfare() {
        m_app->startTower(1);
        solveOneMove();
        QCOMPARE(pitchesHeard().size(), 1U);
        m_app->startTower(1);
        move(0, 2);
        const Samples win = nextSounds();
        QVERIFY(std::ranges::count_if(win, [](float sample) { return std::abs(sample) > 0.02; }) > sampleRate / 5);
    }

    void refusalsAndHintsSoundDifferent() {
        m_app->game()->board()->activate(1);
        const std::vector<int> refusal = pitchesHeard();
        m_app->game()->noteHint({1, Rod::A, Rod::C});
        const std::vector<int> hint = pitchesHeard();
        QVERIFY(!refusal.empty() && !hint.empty() && hint[0] > 2 * refusal[0]);
    }

    void fastSolvingIsThinnedOut() {
        m_app->startTower(8);
        QElapsedTimer clock;
        clock.start();
        for (int moves = 0; moves < 12; ++moves) {
            solveOneMove();
            QTest::qWait(125);
        }
        const qint64 most = 1 + (clock.elapsed() / 300);
        const auto heard = std::ssize(pitchesHeard());
        QVERIFY2(heard >= 2 && heard <= most, qPrintable(QString::number(heard)));
    }

    void anIdleGameLetsGoOfTheServer() {
        move(0, 2);
        QTRY_VERIFY(!pactl({"list", "short", "sink-inputs"}).isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(pactl({"list", "short", "sink-inputs"}).isEmpty(), 20'000);
    }

    void aServerThatHangsOrDiesIsHarmless() {
        QTemporaryFile errors;
        QVERIFY(errors.open());
        const int standardError = dup(STDERR_FILENO);
        dup2(errors.handle(), STDERR_FILENO);
        move(0, 2);
        QTest::qWait(100);
        // A move that waited for the stopped server would never return.
        kill(static_cast<pid_t>(m_server.processId()), SIGSTOP);
        move(0, 1);
        QTest::qWait(100);
        killServer();
        move(2, 1);
        QTest::qWait(700);
        dup2(standardError, STDERR_FILENO);
        close(standardError);
        QCOMPARE(errors.size(), 0);
        QCOMPARE(m_app->game()->board()->positionText(), "ABB");

        startServer();
        solveOneMove();
        QCOMPARE(pitchesHeard().size(), 1U);
    }

    void everyDiskHasAPitchOfItsOwn() {
        for (const int disks : {11, 12}) {
            int above = sampleRate;
            for (int disk = 1; disk <= disks; ++disk) {
                const int pitch = pitchAt(synthesize({Tone::Kind::Land, disk, disks}), 0);
                QVERIFY(pitch < std::exchange(above, pitch));
            }
        }
    }

    void tonesAreQuietAndHaveNoClickAtEitherEnd() {
        using enum Tone::Kind;
        for (const Tone::Kind kind : {Lift, Land, Refuse, Hint, Win}) {
            const Samples samples = synthesize({kind, 64, 64});
            QVERIFY(std::ranges::max(samples) < 0.35 && std::ranges::min(samples) > -0.35);
            QVERIFY(std::abs(samples.front()) < 0.001 && std::abs(samples.back()) < 0.001);
        }
    }

private:
    QTemporaryDir m_folder;
    QProcess m_server;
    QProcess m_recorder;
    std::unique_ptr<App> m_app;
};

QTEST_MAIN(SoundTest)

#include "sound_test.moc"
