## The engine in a page that has no server

worker-unavailable = Ninefold could not start its engine. Reload the page, or let this browser run WebAssembly.
worker-failed = Ninefold’s engine could not answer. Reload the page and try again.
