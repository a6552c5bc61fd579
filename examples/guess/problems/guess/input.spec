# Only the interactor reads this. The solution is told N, and must find the secret.
N in 1..10^9, secret in 1..N
