### Letting other devices reach Ninefold on this computer. $who is `tablets` in a class, or `devices`.

network-status =
    { $stage ->
        [shut]
            { $who ->
                [tablets] Tablets cannot reach this computer yet.
               *[devices] Other devices cannot open this link yet.
            }
        [open]
            { $who ->
                [tablets] Tablets on this network can join.
               *[devices] Devices on this network can join.
            }
        [alone] This computer is on no network. Connect it to the same Wi-Fi as the others.
       *[fixed] Only this computer can open that address.
    }
network-let-in =
    { $who ->
        [tablets] Let tablets in
       *[devices] Let other devices in
    }
network-stop =
    { $who ->
        [tablets] Shut tablets out
       *[devices] Shut other devices out
    }
network-retry = Try again
network-advice = Anyone on your network can then open Ninefold, until you shut them out or close it. If your computer asks, allow Ninefold on the network.
network-more = This computer can also be reached at { $addresses }.
