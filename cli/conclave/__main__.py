from conclave.main import main

if __name__ == "__main__":  # The pool's child processes import this file too.
    main()
