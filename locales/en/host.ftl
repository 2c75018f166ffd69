### Ninefold without a server: on a static site, as one file, or installed.

host-needs-server = Needs a server
host-needs-server-for =
    { $area ->
        [class] A class needs a server
        [account] An account needs a server
       *[online] Playing online needs a server
    }
host-why-server =
    { $area ->
        [class] This copy of Ninefold runs on your device alone, so pupils’ devices cannot join it.
        [account] This copy of Ninefold runs on your device alone. It keeps your games and progress in this browser, with no account.
       *[online] This copy of Ninefold runs on your device alone, so other players cannot reach it.
    }
host-invited = If a friend or a teacher has invited you, open the link that they gave you. It leads to their server.
host-own-server = To have a server of your own, start the free Ninefold program on a Windows, Mac or Linux computer. The devices on its network can then join.
host-get-program = Get the program
host-instead-together = Play together on this screen
host-instead-print = Print sheets for a class
host-instead-learn = Go to the lessons
host-no-link = This copy of Ninefold is a file on your device, so it has no link to send. Send the record: Open reads it in any Ninefold.

## In Settings

host-keep = Without a network
host-install = Install
host-one-file = Download as one file
host-offline =
    { $state ->
        [saving] Saving Ninefold in this browser…
        [ready] Saved in this browser. Everything but Online, Class and Account works with no network.
       *[failed] This browser could not save Ninefold. It will try again at your next visit.
    }
