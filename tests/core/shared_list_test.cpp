#include "core/shared_list.h"

#include <QTest>

#include <random>

using hanoi::SharedList;

class SharedListTest : public QObject {
    Q_OBJECT

private slots:
    void copiesBehaveAsSeparateVectors() {
        std::mt19937 random(1);
        std::array<SharedList<int>, 4> lists;
        std::array<std::vector<int>, 4> vectors;
        for (int step = 0; step < 20'000; ++step) {
            const std::size_t one = random() % 4;
            const std::size_t other = random() % 4;
            if (const auto choice = random() % 8; choice == 0) {
                lists[one] = lists[other];
                vectors[one] = vectors[other];
            } else if (choice == 1) {
                vectors[one].resize(random() % (vectors[one].size() + 1));
                lists[one].truncate(vectors[one].size());
            } else if (choice == 2) {
                std::swap(lists[one], lists[other]);
                std::swap(vectors[one], vectors[other]);
            } else {
                lists[one].push_back(step);
                vectors[one].push_back(step);
            }
            for (std::size_t index = 0; index < lists.size(); ++index)
                QVERIFY(std::ranges::equal(lists[index].items(), vectors[index]));
            QCOMPARE(lists[one] == lists[other], vectors[one] == vectors[other]);
        }
    }

    void neitherCopyingNorAddingCopiesTheItems() {
        SharedList<int> list;
        for (int item = 0; item < 100; ++item)
            list.push_back(item);
        const SharedList<int> copy = list;
        list.push_back(100);
        QCOMPARE(copy.items().data(), list.items().data());
        QCOMPARE(copy.size(), 100U);
    }
};

QTEST_APPLESS_MAIN(SharedListTest)
#include "shared_list_test.moc"
