#include "support/Registry.h"

#include <QApplication>

int main(int argc, char** argv) {
    ringside::test::isolateFromUser();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Ringside");
    return ringside::test::runNamedTest(QApplication::arguments());
}
