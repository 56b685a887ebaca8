from conclave.main import main

main()
