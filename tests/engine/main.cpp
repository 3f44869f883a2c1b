#include "support/Registry.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    ringside::test::isolateFromUser();
    const QCoreApplication application(argc, argv);
    return ringside::test::runNamedTest(QCoreApplication::arguments());
}
