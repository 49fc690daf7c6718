/** What an ideal hash does in each kind of table, and bounds on the chance that it does worse. */
@NullMarked
package dev.murmurlab.battery.internal.fit.ideal;

import org.jspecify.annotations.NullMarked;
